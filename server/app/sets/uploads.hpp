#pragma once

#include "server/app/access/lesson_lookup.hpp"
#include "server/app/access/passwords.hpp"
#include "server/app/sets/upload.hpp"
#include "server/app/sets/upload_jobs.hpp"

namespace pairlez::app {

/// Admits the files that come over HTTP, before any of one is held.
class Uploads {
public:
    Uploads(const Context& context, const Passwords& passwords, const LessonLookup& lessons, UploadJobs& jobs)
        : context_(context), passwords_(passwords), lessons_(lessons), jobs_(jobs) {}

    Detached admit(Origin origin, UploadRequest request, UploadAdmitted done);

private:
    class Admitted;

    struct Share {
        std::string group;
        std::size_t bytes = 0;
    };

    /// By user. Connections may outlive the app, so each upload shares in it.
    using Shares = std::map<UserId, Share>;

    Task<Result<User>> sender(const Origin& origin, const UploadRequest& request);
    std::optional<Error> lack_of_room(const User& user, const Share& wanted) const;
    Detached read(const UploadJob& job, std::string_view bytes, Upload::Read done);

    const Context& context_;
    const Passwords& passwords_;
    const LessonLookup& lessons_;
    UploadJobs& jobs_;
    std::shared_ptr<Shares> shares_ = std::make_shared<Shares>();
};

} // namespace pairlez::app
