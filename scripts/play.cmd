@echo off
rem Sets up whatever is missing, then plays. It takes the same arguments as scripts/play.
setlocal
set "voicegame=%~dp0..\.venv\Scripts\voicegame.exe"

rem With no Python installed, "python" may be a stand-in that only opens the Store.
set "python=py -3"
call %python% -c "import sys" >nul 2>nul
if not errorlevel 1 goto set_up
set "python=python"
call %python% -c "import sys" >nul 2>nul
if not errorlevel 1 goto set_up
echo voicegame needs Python. Install the 64-bit Python 3.13 from python.org, then run this again.
goto failed

:set_up
call %python% "%~dp0support\environment.py"
if errorlevel 1 goto failed

set "first=%~1"
for %%c in (-h --help --version demo doctor resume serve) do if "%first%"=="%%c" goto command
set "play="
if not defined first set "first=-"
if "%first:~0,1%"=="-" set "play=play"
"%voicegame%" %play% %*
if not "%errorlevel%"=="3" exit /b %errorlevel%
echo With no sound device there can be no spoken game, so here is the demo.
"%voicegame%" demo
exit /b %errorlevel%

:command
"%voicegame%" %*
exit /b %errorlevel%

:failed
rem After a double click, the window would close before anyone had read why.
if "%~1"=="" pause
exit /b 1
