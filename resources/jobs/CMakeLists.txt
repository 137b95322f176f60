serpentine_library(resources_jobs QT Core SOURCES background_job.cpp LINKS Qt6::Concurrent)
