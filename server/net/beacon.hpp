#pragma once

#include <boost/asio/io_context.hpp>

#include <functional>
#include <memory>
#include <string>

namespace pairlez::net {

/// Answers LAN searches until it is destroyed. If its port cannot be had it says so in the log, and games go on.
class Beacon {
public:
    Beacon(boost::asio::io_context& io, int port, std::function<std::string()> answer);
    Beacon(const Beacon&) = delete;
    Beacon& operator=(const Beacon&) = delete;
    ~Beacon();

private:
    class Ear;
    std::shared_ptr<Ear> ear_;
};

} // namespace pairlez::net
