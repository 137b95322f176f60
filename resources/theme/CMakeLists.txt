serpentine_library(resources_theme QT Widgets
    SOURCES flat_style.cpp lettering.cpp surfaces.cpp theme.cpp)
