#pragma once

#include "tests/support/world.hpp"

namespace pairlez::test {

using namespace std::chrono_literals;

/// The file's id, or why it was refused.
inline std::string upload_media(World& world, const Person& sender, const std::string& bytes) {
    std::string outcome;
    std::unique_ptr<app::Upload> upload;
    const app::UploadRequest request{app::UploadRequest::Kind::media, sender.token(), bytes.size()};
    world.app().admit_upload({"127.0.0.1", true}, request, [&](Result<std::unique_ptr<app::Upload>> admitted) {
        if (!admitted) {
            outcome = admitted.error().message;
            return;
        }
        upload = std::move(*admitted);
        upload->read(bytes, [&](const Result<std::string>& answer) {
            outcome = answer ? Json::parse(*answer)["media"].get<std::string>() : answer.error().message;
        });
    });
    world.settle();
    return outcome;
}

} // namespace pairlez::test
