#pragma once

#include <termios.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pairlez::test {

/// One of the project's programs as a process. Each wait is for something that it writes, and throws if that never
/// comes.
class Program {
public:
    enum class On : std::uint8_t { terminal, pipes };

    /// A search broadcasts, so only a test inside a Lan may have one.
    enum class Search : std::uint8_t { nothing, the_lan };

    Program(On on, std::vector<std::string> arguments, std::vector<std::string> environment = {"TERM=xterm"},
            Search search = Search::nothing);

    /// Any of the programs, with just these arguments.
    Program(On on, std::vector<std::string> arguments, std::vector<std::string> environment, const std::string& name);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void type(const std::string& keys) const;
    void end_input();
    void signal(int number) const;

    /// Reads on to the first of these, and says which it was.
    std::size_t await_any(const std::vector<std::string>& texts);
    void await(const std::string& text) { await_any({text}); }

    /// The exit status, or -1 after a fatal signal.
    int finish();

    const std::string& output() const { return output_; }
    bool echoes() const;

    /// The faces on the last board before what was awaited, by location. A card that is down is empty.
    std::map<std::string, std::string> board() const;

    /// Plays for everyone at the keyboard with perfect memory, up to the result. Partners share two first bytes.
    void play_out();

private:
    bool read_more();

    int process_ = -1;
    int input_ = -1;
    int screen_ = -1;
    std::string output_;
    std::size_t awaited_ = 0;
};

} // namespace pairlez::test
