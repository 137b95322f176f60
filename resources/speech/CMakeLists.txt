serpentine_library(resources_speech QT Widgets
    SOURCES announce.cpp board_accessibility.cpp combo_box_accessibility.cpp
    LINKS resources_art)
