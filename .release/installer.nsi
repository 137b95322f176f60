; Installs for the current user alone, so it needs no administrator. Scores, boards and settings
; are in the user's application data, which neither half of this touches.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Serpentine
BrandingText "Serpentine ${VERSION}"
OutFile "${OUTPUT}"

!define CLASSES Software\Classes
!define LISTING Software\Microsoft\Windows\CurrentVersion\Uninstall\Serpentine
!define PROGRAM $INSTDIR\serpentine.exe
InstallDir $LOCALAPPDATA\Programs\Serpentine
InstallDirRegKey HKCU ${LISTING} InstallLocation

VIProductVersion ${VERSION}.0
VIAddVersionKey /LANG=0 ProductName Serpentine
VIAddVersionKey /LANG=0 ProductVersion ${VERSION}
VIAddVersionKey /LANG=0 FileVersion ${VERSION}
VIAddVersionKey /LANG=0 FileDescription "Serpentine Setup"
VIAddVersionKey /LANG=0 LegalCopyright ""

!include FileFunc.nsh
!include MUI2.nsh
!define MUI_ICON ..\resources\desktop\windows\icon.ico
!define MUI_UNICON ${MUI_ICON}
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PARTS}\side.bmp"
!define MUI_FINISHPAGE_RUN ${PROGRAM}
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(dataStays)
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${TEXTS}\installer_languages.nsh"
!include "${TEXTS}\installer_texts.nsh"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} ${PROGRAM}
        ClearErrors
        FileOpen $0 ${PROGRAM} a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(stillRunning) /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddType suffix
    WriteRegStr HKCU ${CLASSES}\Serpentine.${suffix} "" $(${suffix})
    WriteRegStr HKCU ${CLASSES}\Serpentine.${suffix}\DefaultIcon "" "${PROGRAM},0"
    WriteRegStr HKCU ${CLASSES}\Serpentine.${suffix}\shell\open\command "" '"${PROGRAM}" "%1"'
    ; Other programs use .pack and .replay too. One that has the suffix keeps it.
    ReadRegStr $0 HKCU ${CLASSES}\.${suffix} ""
    ReadRegStr $1 HKLM ${CLASSES}\.${suffix} ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU ${CLASSES}\.${suffix} "" Serpentine.${suffix}
    ${EndIf}
    WriteRegStr HKCU ${CLASSES}\.${suffix}\OpenWithProgids Serpentine.${suffix} ""
!macroend

!macro RemoveType suffix
    DeleteRegKey HKCU ${CLASSES}\Serpentine.${suffix}
    DeleteRegValue HKCU ${CLASSES}\.${suffix}\OpenWithProgids Serpentine.${suffix}
    ReadRegStr $0 HKCU ${CLASSES}\.${suffix} ""
    ${If} $0 == Serpentine.${suffix}
        DeleteRegValue HKCU ${CLASSES}\.${suffix} ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU ${CLASSES}\.${suffix}\OpenWithProgids
    DeleteRegKey /ifempty HKCU ${CLASSES}\.${suffix}
!macroend

!macro ForEachType action
    !insertmacro ${action} gems
    !insertmacro ${action} arena
    !insertmacro ${action} pack
    !insertmacro ${action} replay
    ${RefreshShellIcons}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version may have had files that this one lacks.
    ReadRegStr $1 HKCU ${LISTING} InstallLocation
    ${If} $1 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${TREE}\*"
    WriteUninstaller $INSTDIR\uninstall.exe
    !insertmacro ForEachType AddType

    WriteRegStr HKCU ${LISTING} DisplayName Serpentine
    WriteRegStr HKCU ${LISTING} DisplayVersion ${VERSION}
    WriteRegStr HKCU ${LISTING} DisplayIcon ${PROGRAM}
    WriteRegStr HKCU ${LISTING} InstallLocation $INSTDIR
    WriteRegStr HKCU ${LISTING} UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU ${LISTING} NoModify 1
    WriteRegDWORD HKCU ${LISTING} NoRepair 1
    ${GetSize} $INSTDIR /S=0K $0 $1 $2
    WriteRegDWORD HKCU ${LISTING} EstimatedSize $0

    ; The shortcut starts in this folder, and so do the dialogs that save replays.
    SetOutPath $DOCUMENTS
    CreateShortcut $SMPROGRAMS\Serpentine.lnk ${PROGRAM}
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    Delete $SMPROGRAMS\Serpentine.lnk
    !insertmacro ForEachType RemoveType
    DeleteRegKey HKCU ${LISTING}
    Delete $INSTDIR\uninstall.exe
    !include "${PARTS}\files.nsh"
SectionEnd
