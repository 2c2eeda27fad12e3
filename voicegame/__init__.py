"""An offline game-show host. Its Python modules are private: the command line is the interface."""

import os

# Here, so that it holds in every process of ours before any of these libraries can load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_XET"] = "1"  # the hub's second downloader, with reports of its own
