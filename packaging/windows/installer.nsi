; Installs for one user, without administrator rights. package.sh defines VERSION, FILES, FILE_LIST and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pairlez"

Name Pairlez
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Pairlez"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Pairlez ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Pairlez
VIAddVersionKey /LANG=0 FileDescription "Pairlez installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON pairlez.ico
!define MUI_UNICON pairlez.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\pairlez.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian

LangString DataStays ${LANG_ENGLISH} "Pairlez will be removed. Your words and scores stay, in $LOCALAPPDATA\Pairlez."
LangString DataStays ${LANG_FRENCH} "Pairlez va être supprimé. Tes mots et tes scores restent, dans $LOCALAPPDATA\Pairlez."
LangString DataStays ${LANG_ITALIAN} "Pairlez sarà rimosso. Le tue parole e i tuoi punteggi restano, in $LOCALAPPDATA\Pairlez."
LangString CloseIt ${LANG_ENGLISH} "Pairlez is running. Close it, and then try again."
LangString CloseIt ${LANG_FRENCH} "Pairlez est ouvert. Ferme-le, puis réessaie."
LangString CloseIt ${LANG_ITALIAN} "Pairlez è aperto. Chiudilo, poi riprova."

; A program that is running cannot be written to. Asking first keeps an upgrade from stopping half way.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro WaitUntilAllAreClosed
  !insertmacro WaitUntilClosed pairlez
  !insertmacro WaitUntilClosed pairlez-server
  !insertmacro WaitUntilClosed pairlez-admin
  !insertmacro WaitUntilClosed pairlez-tty
!macroend

Section
  !insertmacro WaitUntilAllAreClosed
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Pairlez.lnk" "$INSTDIR\pairlez.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Pairlez
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\pairlez.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Pairlez developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It removes only what it put there, since someone may keep files of their own in the folder.
Section Uninstall
  !insertmacro WaitUntilAllAreClosed
  !include "${FILE_LIST}"
  Delete "$INSTDIR\uninstall.exe"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Pairlez.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
