serpentine_library(core_base SOURCES balance.cpp cell.cpp field_reader.cpp safeguards.cpp
    star_marks.cpp text.cpp text_document.cpp)
