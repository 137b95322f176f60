#pragma once

#include <QFile>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace serpentine {

#ifdef Q_OS_LINUX
/// Makes a folder read-only for a while. Root may write anywhere, so it also stops being root.
inline auto readOnly(const QString& folder) {
    const bool root = geteuid() == 0;
    const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    constexpr uid_t nobody = 65534;
    if (!QFile::setPermissions(folder, readable | QFile::ReadGroup | QFile::ExeGroup) ||
        (root && setresuid(nobody, nobody, 0) != 0))
        qFatal("cannot make the folder read-only");
    return qScopeGuard([=] {
        if ((root && setresuid(0, 0, 0) != 0) ||
            !QFile::setPermissions(folder, readable | QFile::WriteOwner))
            qFatal("cannot make the folder writable again");
    });
}
#endif

/// For a while no file can grow past that size, as on a disk that fills up.
inline auto diskFullAt(qint64 bytes) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{static_cast<rlim_t>(bytes), before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

} // namespace serpentine
#endif
