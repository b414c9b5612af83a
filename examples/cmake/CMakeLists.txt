# A project that finds its shader compiler through FindVulkan. To build it with glaze:
#
#     cmake -G Ninja -B build -DVulkan_GLSLANG_VALIDATOR_EXECUTABLE="$(command -v glaze)"
#     cmake --build build
#
# With -DUSE_GLSLC=ON it uses Vulkan_GLSLC_EXECUTABLE, which can be a link named glslc to glaze.
cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES C)

option(USE_GLSLC "Compile the shaders with glslc's command line" OFF)
find_package(Vulkan QUIET) # only its compilers are needed here, and not its headers or library

foreach(name sky.vert sky.frag sea.frag)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/shaders/${name}")
  set(module "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
  if(USE_GLSLC)
    set(compile "${Vulkan_GLSLC_EXECUTABLE}" -MD -MF "${module}.d" "-fdebug-prefix-map=${CMAKE_CURRENT_SOURCE_DIR}=.")
  else()
    set(compile "${Vulkan_GLSLANG_VALIDATOR_EXECUTABLE}" -V --quiet --depfile "${module}.d"
        --debug-prefix-map "${CMAKE_CURRENT_SOURCE_DIR}=.")
  endif()
  add_custom_command(
    OUTPUT "${module}"
    COMMAND ${compile} -g "${source}" -o "${module}"
    DEPENDS "${source}"
    DEPFILE "${module}.d"
    COMMENT "Compiling ${name}"
    VERBATIM)
  list(APPEND modules "${module}")
endforeach()

add_custom_target(shaders ALL DEPENDS ${modules})
