#pragma once

#include <openssl/x509.h>

#include <array>
#include <string>

namespace pairlez::transport {

/// A certificate's SHA-256, as `openssl x509 -fingerprint -sha256` prints it. Empty if there is no certificate.
inline std::string fingerprint_of(const X509* certificate) {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    std::array<char, std::size_t{3} * EVP_MAX_MD_SIZE> text{};
    unsigned size = 0;
    const bool made = certificate != nullptr && X509_digest(certificate, EVP_sha256(), digest.data(), &size) == 1 &&
                      OPENSSL_buf2hexstr_ex(text.data(), text.size(), nullptr, digest.data(), size, ':') == 1;
    return made ? text.data() : "";
}

} // namespace pairlez::transport
