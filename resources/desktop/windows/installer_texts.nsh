; The installer's own words. The build adds a line for each language, from translations/.

!macro Text language name text
    LangString ${name} ${LANG_${language}} `${text}`
!macroend

!insertmacro Text English gems `Serpentine Gems board`
!insertmacro Text English arena `Serpentine Snake arena`
!insertmacro Text English pack `Serpentine pack of boards`
!insertmacro Text English replay `Serpentine replay`
!insertmacro Text English stillRunning `Serpentine is running. Close it, and try again.`
!insertmacro Text English dataStays `Serpentine will be removed. Your scores, boards and settings will stay.`
