serpentine_library(resources_theme QT Widgets
    SOURCES cards.cpp controls.cpp desk_style.cpp faces.cpp finger_scrolling.cpp floating.cpp
            kit_style.cpp kit_style_sizes.cpp lettering.cpp surfaces.cpp theme.cpp typography.cpp)
