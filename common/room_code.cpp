#include "common/room_code.hpp"

#include <cctype>

namespace pairlez {

std::string tidy_room_code(std::string_view typed) {
    std::string code;
    for (const char letter : typed) {
        if (letter != ' ') {
            code += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        }
    }
    return code;
}

bool looks_like_room_code(std::string_view typed) {
    const std::string code = tidy_room_code(typed);
    return code.size() >= shortest_room_code && code.size() <= longest_room_code &&
           code.find_first_not_of(room_code_alphabet) == std::string::npos;
}

bool looks_like_lesson_code(std::string_view typed) {
    return looks_like_room_code(typed) && tidy_room_code(typed).size() == lesson_code_length;
}

std::string shown_pupil_code(std::string_view code) {
    return std::string(code).insert(code.size() / 2, "-");
}

std::string tidy_pupil_code(std::string_view typed) {
    std::string code = tidy_room_code(typed);
    std::erase(code, '-');
    return code;
}

} // namespace pairlez
