#pragma once

#include <boost/asio/ssl/context.hpp>

namespace pairlez::client {

inline boost::asio::ssl::context& tls_settings() {
    static boost::asio::ssl::context settings = [] {
        boost::asio::ssl::context made(boost::asio::ssl::context::tls_client);
        SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
        return made;
    }();
    return settings;
}

} // namespace pairlez::client
