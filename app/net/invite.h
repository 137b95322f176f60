#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QStringList>

namespace serpentine {

/// All that is needed to join a lobby. docs/reference/network.md has the layout of its text.
struct Invite {
    Q_DECLARE_TR_FUNCTIONS(Invite)

public:
    static constexpr quint16 usualPort = 47'611;
    static constexpr qsizetype mostHosts = 5;
    static constexpr std::size_t fingerprintBytes = 16;

    /// Whether a message has what was meant as an invite, damaged or not.
    static bool isIn(const QString& message);
    /// The first invite in a message, whatever a chat has done to it, or a sentence that says why
    /// there is none.
    static Result<Invite, QString> findIn(const QString& message);
    /// One word of lower-case letters and digits.
    QString text() const;

    /// Puts an address such as "example.org" or "192.0.2.7:5000" before the others. It fails with a
    /// sentence if the text is no such address.
    Result<void, QString> addAddress(const QString& address);

    QStringList hosts; ///< Names or IPv4 addresses of one computer. All are tried at once.
    quint16 port = usualPort;
    std::string fingerprint; ///< Of the host's public key.
    std::string pass;        ///< Empty for someone who must ask to be let in.

    bool operator==(const Invite&) const = default;
};

} // namespace serpentine
