serpentine_library(app_net QT Core
    SOURCES invite.cpp network.cpp party.cpp plans.cpp trouble_words.cpp
    LINKS core_net resources_files)
set_source_files_properties(network.cpp PROPERTIES
    COMPILE_DEFINITIONS SERPENTINE_VERSION="${PROJECT_VERSION}")

# The macros of windows.h, which ENet includes, stay within this library.
serpentine_library(app_sockets QT Core
    SOURCES sockets/adapters.cpp sockets/discovery.cpp sockets/enet_dialler.cpp
            sockets/enet_listener.cpp sockets/enet_socket.cpp sockets/secure_channel.cpp
            sockets/system_network.cpp
    LINKS app_net resources_jobs)
target_link_libraries(app_sockets PRIVATE PkgConfig::enet PkgConfig::sodium Qt6::Network
    $<$<BOOL:${WIN32}>:winmm ws2_32>)
