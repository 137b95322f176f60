serpentine_library(app_progress QT Widgets
    SOURCES appraisal.cpp badge_cabinet.cpp badges_page.cpp calendar_page.cpp emblems.cpp gains.cpp
            progress_help.cpp star_search.cpp
    LINKS app_pages)
