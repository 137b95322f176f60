serpentine_library(resources_theme QT Widgets
    SOURCES cards.cpp controls.cpp desk_style.cpp finger_scrolling.cpp flat_style.cpp
            flat_style_sizes.cpp lettering.cpp surfaces.cpp theme.cpp)
