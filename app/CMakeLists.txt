add_subdirectory(history)
add_subdirectory(sound)
add_subdirectory(cli)
