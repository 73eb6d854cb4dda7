# Run by jumplab_embed: writes ${file} into ${header} as a string constant called ${name}.
file(READ "${file}" hex HEX)
file(SIZE "${file}" size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${header}" "#pragma once
#include <string_view>
namespace jumplab::embedded {
inline constexpr std::string_view ${name}{\"${bytes}\", ${size}};
}
")
