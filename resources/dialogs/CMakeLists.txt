serpentine_library(resources_dialogs QT Widgets
    SOURCES file_dialogs.cpp message_box.cpp name_dialog.cpp)
