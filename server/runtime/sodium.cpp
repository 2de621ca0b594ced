#include "server/runtime/sodium.hpp"

#include <sodium.h>

#include <stdexcept>
#include <utility>

namespace pairlez::runtime {
namespace {

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("The system has no source of random numbers.");
    }
}

} // namespace

SodiumHasher::SodiumHasher() {
    start_sodium();
}

std::string SodiumHasher::hash_password(std::string_view password) const {
    // OWASP's minimum, so that a class can sign in within a second. Each hash carries its own parameters.
    constexpr unsigned passes = 2;
    constexpr std::size_t memory = std::size_t{19} * 1024 * 1024;
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), passes, memory,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::runtime_error("There is not enough memory to hash a password.");
    }
    return hash.data();
}

bool SodiumHasher::password_matches(const std::string& hash, std::string_view password) const {
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string SodiumHasher::digest(std::string_view token) const {
    std::array<unsigned char, crypto_generichash_BYTES> bytes{};
    crypto_generichash(bytes.data(), bytes.size(), reinterpret_cast<const unsigned char*>(token.data()), token.size(),
                       nullptr, 0);
    std::array<char, (2 * crypto_generichash_BYTES) + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

SodiumRandom::SodiumRandom() {
    start_sodium();
}

SodiumRandom::result_type SodiumRandom::operator()() {
    if (left_ == 0) {
        randombytes_buf(block_.data(), sizeof block_);
        left_ = block_.size();
    }
    return std::exchange(block_.at(--left_), 0);
}

} // namespace pairlez::runtime
