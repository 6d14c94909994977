; This folder is on every user's PATH, which the installer can therefore leave alone.
!define PATCHBAY_COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\patchbay.cmd"
!define PATCHBAY_LINKS "Software\Classes\patchbay"

!macro customInstall
  WriteRegStr SHCTX "${PATCHBAY_LINKS}" "" "URL:Patchbay"
  WriteRegStr SHCTX "${PATCHBAY_LINKS}" "URL Protocol" ""
  ; After `--`, no part of a link can be taken for a switch.
  WriteRegStr SHCTX "${PATCHBAY_LINKS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'

  ; A script is read in the console's code page, which may not hold the user's name.
  Push $0
  Push $1
  GetFullPathName /SHORT $1 "$INSTDIR"
  FileOpen $0 "${PATCHBAY_COMMAND}" w
  FileWrite $0 '@"$1\bin\patchbay.cmd" %*$\r$\n'
  FileClose $0
  Pop $1
  Pop $0
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "${PATCHBAY_LINKS}"
  Delete "${PATCHBAY_COMMAND}"
!macroend
