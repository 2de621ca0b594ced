#include "server/net/certificate.hpp"

#include "common/transport/fingerprint.hpp"

#include <boost/asio/ssl/context.hpp>
#include <openssl/pem.h>
#include <openssl/rand.h>

#include <fstream>

namespace pairlez::net {
namespace {

template <class Object>
using Freed = std::unique_ptr<Object, void (*)(Object*)>;

void need(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("OpenSSL could not make a certificate.");
    }
}

/// OpenSSL's own words for a file that cannot be used are no help to an admin.
template <class Load>
void load_pem(const std::filesystem::path& file, const std::string& what, const std::string& otherwise, Load load) {
    if (!std::ifstream(file)) {
        const std::string cause = std::error_code(errno, std::generic_category()).message();
        throw std::runtime_error("Cannot read the " + what + ' ' + file.string() + ": " + cause + '.');
    }
    try {
        load();
    } catch (const boost::system::system_error&) {
        throw std::runtime_error("Cannot use the " + what + ' ' + file.string() + ": " + otherwise + '.');
    }
}

} // namespace

Certificate::Certificate(const std::filesystem::path& chain, const std::filesystem::path& key)
    : context_(std::make_unique<boost::asio::ssl::context>(boost::asio::ssl::context::tls_server)) {
    SSL_CTX* native = context_->native_handle();
    SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
    SSL_CTX_set_session_cache_mode(native, SSL_SESS_CACHE_OFF);
    context_->set_password_callback([](auto, auto) { return std::string(); }); // Or OpenSSL would ask at the terminal.
    load_pem(chain, "certificate", "it is not a certificate in PEM form",
             [&] { context_->use_certificate_chain_file(chain.string()); });
    load_pem(key, "key", "it is not that certificate's key, in PEM form and without a passphrase", [&] {
        context_->use_private_key_file(key.string(), boost::asio::ssl::context::pem);
        if (SSL_CTX_check_private_key(native) != 1) {
            throw boost::system::system_error(boost::asio::error::invalid_argument);
        }
    });
}

Certificate::~Certificate() = default;

std::string Certificate::fingerprint() const {
    return transport::fingerprint_of(SSL_CTX_get0_certificate(context_->native_handle()));
}

std::string self_signed_pem() {
    const Freed<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), &EVP_PKEY_free);
    const Freed<X509> certificate(X509_new(), &X509_free);
    const Freed<BIO> text(BIO_new(BIO_s_mem()), &BIO_free_all);
    std::uint64_t serial = 0;
    need(key && certificate && text && RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1);

    X509* made = certificate.get();
    X509_NAME* name = X509_get_subject_name(made);
    const auto* common_name = reinterpret_cast<const unsigned char*>("Pairlez server");
    need(X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) == 1);
    need(X509_set_issuer_name(made, name) == 1 && X509_set_pubkey(made, key.get()) == 1);
    need(ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), serial) == 1);
    // It never expires, and is good whatever a school's clocks say: a new one would alarm every client.
    need(ASN1_TIME_set_string_X509(X509_getm_notBefore(made), "20000101000000Z") == 1);
    need(ASN1_TIME_set_string_X509(X509_getm_notAfter(made), "99991231235959Z") == 1);
    need(X509_sign(made, key.get(), EVP_sha256()) > 0);
    need(PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1);
    need(PEM_write_bio_X509(text.get(), made) == 1);

    char* bytes = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(text.get(), &bytes));
    return {bytes, size};
}

} // namespace pairlez::net
