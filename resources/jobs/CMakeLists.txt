serpentine_library(resources_jobs QT Core
    SOURCES background_job.cpp executor.cpp job_queue.cpp system_memory.cpp threaded_pipeline.cpp
            threaded_solver.cpp
    LINKS core_gems)
