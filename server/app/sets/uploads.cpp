#include "server/app/sets/uploads.hpp"

#include "common/base/limits.hpp"
#include "common/base/text.hpp"
#include "server/app/access/permissions.hpp"
#include "server/app/access/sharing.hpp"

#include <spdlog/spdlog.h>

namespace pairlez::app {

class Uploads::Admitted final : public Upload {
public:
    Admitted(Uploads& uploads, UploadJob job) : uploads_(uploads), shares_(uploads.shares_), job_(std::move(job)) {}
    ~Admitted() override { shares_->erase(job_.sender.user.value_or(User()).id); }

    void read(std::string_view bytes, Read done) override { uploads_.read(job_, bytes, std::move(done)); }

private:
    Uploads& uploads_;
    std::shared_ptr<Shares> shares_;
    UploadJob job_;
};

Detached Uploads::admit(Origin origin, UploadRequest request, UploadAdmitted done) {
    UploadJob job{std::move(request), {.origin = origin}};
    std::optional<Error> refusal = Error(ErrorCode::storage_failed, msg::cannot_save);
    try {
        const Result<User> user = co_await sender(origin, job.request);
        if (user) {
            job.sender.user = *user;
            refusal = co_await jobs_.refusal_in_advance(job);
        } else {
            refusal = user.error();
        }
    } catch (const StorageFailure& failure) {
        spdlog::error("Storage failed: {}", text::harmless(failure.what()));
    }
    if (refusal) {
        done(*refusal);
        co_return;
    }
    const User user = job.sender.user.value();
    job.group = group_of(job.sender, lessons_);
    const bool is_download = job.request.kind == UploadRequest::Kind::set_file;
    const Share share{job.group, is_download ? 2 * limits::upload_bytes : job.request.bytes};
    if (auto no_room = lack_of_room(user, share)) {
        done(*no_room);
        co_return;
    }
    shares_->emplace(user.id, share);
    done(std::unique_ptr<Upload>(std::make_unique<Admitted>(*this, std::move(job))));
}

Task<Result<User>> Uploads::sender(const Origin& origin, const UploadRequest& request) {
    if (!refusal_of_key(context_, origin, request.bearer)) {
        co_return console_user();
    }
    const std::string digest = context_.hasher.digest(request.bearer);
    const std::optional<Account> account = co_await context_.storage.read([&](Tables& tables) {
        const auto user = tables.users.user_with_token(digest);
        return user ? tables.users.find(user->id) : std::nullopt;
    });
    if (!account) {
        co_return not_signed_in();
    }
    const User& user = account->user;
    if (account->banned) {
        co_return banned_here();
    }
    if (has_account(user) && !passwords_.may_carry_secrets(origin)) {
        co_return tls_required();
    }
    if (user.role == Role::guest && context_.policy.no_guests) {
        co_return Error(ErrorCode::forbidden, msg::no_guests);
    }
    const bool is_class = request.kind == UploadRequest::Kind::class_list;
    if (auto refusal = refusal_by_role(&user, is_class ? proto::Access::teachers : proto::Access::players)) {
        co_return *refusal;
    }
    co_return user;
}

std::optional<Error> Uploads::lack_of_room(const User& user, const Share& wanted) const {
    if (shares_->contains(user.id)) {
        return Error(ErrorCode::rate_limited, msg::upload_under_way);
    }
    std::size_t in_group = wanted.bytes;
    std::size_t in_all = wanted.bytes;
    for (const auto& [sender, share] : *shares_) {
        in_group += share.group == wanted.group ? share.bytes : 0;
        in_all += share.bytes;
    }
    // Nobody can make themselves a teacher, so no crowd can keep a teacher's file out.
    const bool fits = in_group <= 2 * limits::upload_bytes && in_all <= limits::upload_bytes_in_all;
    return fits || is_teacher(user) ? std::nullopt : std::optional(Error(ErrorCode::busy, msg::uploads_crowded));
}

Detached Uploads::read(const UploadJob& job, std::string_view bytes, Upload::Read done) {
    Result<std::string> answer = Error(ErrorCode::busy, msg::server_fault);
    try {
        answer = co_await jobs_.run(job, bytes);
    } catch (const std::exception& failure) {
        spdlog::error("An upload failed: {}", text::harmless(failure.what()));
    }
    done(std::move(answer));
}

} // namespace pairlez::app
