serpentine_library(resources_theme QT Widgets SOURCES flat_style.cpp save_dialog.cpp theme.cpp)
