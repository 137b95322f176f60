serpentine_library(resources_jobs QT Core
    SOURCES background_job.cpp executor.cpp job_queue.cpp)
