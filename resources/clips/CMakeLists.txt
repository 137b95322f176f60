serpentine_library(resources_clips QT Widgets SOURCES gif.cpp LINKS GIF::GIF)
