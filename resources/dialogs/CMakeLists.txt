serpentine_library(resources_dialogs QT Widgets
    SOURCES file_dialogs.cpp length_limit.cpp message_box.cpp name_dialog.cpp
    LINKS resources_speech)
