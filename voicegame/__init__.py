"""An offline game-show host. Its Python modules are private: the command line is the interface."""
