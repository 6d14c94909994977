@echo off
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Patchbay.exe" "%~dp0..\resources\app.asar\dist\node\patchbay.cjs" %*
