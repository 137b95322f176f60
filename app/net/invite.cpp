#include "app/net/invite.h"

#include "core/net/bytes.h"
#include "core/net/protocol.h"

#include <QRegularExpression>
#include <QUrl>

#include <array>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Without letters that look like digits, and without the "e" that could spell a board's code.
constexpr std::string_view inviteDigits = "0123456789abcdfghjkmnpqrstuvwxyz";
constexpr auto inviteMark = "join"_L1;
constexpr char inviteVersion = '1';
/// The version, the length and the checksum are laid out alike in every version.
constexpr qsizetype frameDigits = 1 + 2 + 4;
constexpr qsizetype longestMessage = 100'000;
constexpr std::size_t longestHostName = 100;

const QRegularExpression& dottedAddress() {
    static const QRegularExpression four(
        uR"(^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}\z)"_s);
    return four;
}

bool isHostName(const QString& host) {
    static const QRegularExpression name(uR"(^([a-z0-9][a-z0-9-]*\.)*[a-z][a-z0-9-]*\z)"_s);
    return host.contains(dottedAddress()) ||
           (std::cmp_less_equal(host.size(), longestHostName) && host.contains(name));
}

std::string inInviteDigits(std::size_t value, int count) {
    std::string digits;
    while (count-- > 0)
        digits += inviteDigits[(value >> (5 * count)) % inviteDigits.size()];
    return digits;
}

/// Moves bits from groups of one size into groups of another. Only a last digit is padded.
std::string regrouped(std::string_view groups, int from, int to) {
    std::string result;
    unsigned bits = 0;
    int count = 0;
    for (const unsigned char group : groups) {
        bits = bits << from | group;
        for (count += from; count >= to; count -= to)
            result += static_cast<char>((bits >> (count - to)) & ((1U << to) - 1));
    }
    if (count > 0 && to < from)
        result += static_cast<char>((bits << (to - count)) & ((1U << to) - 1));
    return result;
}

std::string framed(char version, const std::string& body) {
    return version + inInviteDigits(body.size(), 2) +
           inInviteDigits(qChecksum(QByteArray::fromStdString(version + body)), 4) + body;
}

/// An address takes four bytes, so a name is padded to at least five.
std::string packedHost(const QString& host) {
    if (!host.contains(dottedAddress()))
        return host.leftJustified(5, u' ').toStdString();
    std::string bytes;
    for (const QString& part : host.split(u'.'))
        bytes += static_cast<char>(part.toInt());
    return bytes;
}

QString unpackedHost(const std::string& bytes) {
    if (bytes.size() != 4)
        return QString::fromStdString(bytes).trimmed();
    QStringList parts;
    for (const unsigned char byte : bytes)
        parts << QString::number(byte);
    return parts.join(u'.');
}

void layOut(auto& io, auto& invite, auto& hosts) {
    io.list(hosts, Invite::mostHosts,
            [&](auto& host) { io.text(host, longestHostName, net::Alphabet::Any); });
    io.number(invite.port, 1, 65'535);
    io.text(invite.fingerprint, Invite::fingerprintBytes, net::Alphabet::Any);
    io.text(invite.pass, net::passBytes, net::Alphabet::Any);
}

std::optional<Invite> inviteOfBody(std::string digits) {
    for (char& digit : digits)
        digit = static_cast<char>(inviteDigits.find(digit));
    const std::string bytes = regrouped(digits, 5, 8);
    net::ByteReader reader(bytes);
    Invite invite;
    std::vector<std::string> hosts;
    layOut(reader, invite, hosts);
    std::ranges::transform(hosts, std::back_inserter(invite.hosts), unpackedHost);
    const bool isSound = reader.isDone() && !hosts.empty() &&
                         std::ranges::all_of(invite.hosts, isHostName) &&
                         invite.fingerprint.size() == Invite::fingerprintBytes;
    return isSound ? std::optional(invite) : std::nullopt;
}

/// What follows each "join" that is no ordinary word, once all but letters and digits is gone.
std::vector<std::string> candidatesIn(const QString& message) {
    static const QRegularExpression others(u"[^a-z0-9]+"_s);
    static const QRegularExpression start(
        inviteMark + u"([1-9][%1]{12,1030})"_s.arg(QString::fromUtf8(inviteDigits)));
    std::vector<std::string> candidates;
    const QString letters = message.left(longestMessage).toLower().remove(others);
    for (const auto& match : start.globalMatch(letters))
        candidates.push_back(match.captured(1).toStdString());
    return candidates;
}

} // namespace

bool Invite::isIn(const QString& message) {
    return !candidatesIn(message).empty();
}

Result<Invite, QString> Invite::findIn(const QString& message) {
    QString error = tr("That is not an invite. An invite is one long word that begins with “%1”.")
                        .arg(inviteMark + inviteVersion);
    for (const std::string& digits : candidatesIn(message)) {
        const std::size_t length =
            inviteDigits.find(digits[1]) * inviteDigits.size() + inviteDigits.find(digits[2]);
        const std::string body = digits.substr(frameDigits, length);
        const bool isWhole = digits.starts_with(framed(digits[0], body));
        if (isWhole && digits[0] != inviteVersion)
            return tr("This invite is from a newer Serpentine. Get the newest one to join.");
        if (const auto invite = isWhole ? inviteOfBody(body) : std::nullopt)
            return *invite;
        error = tr("A piece of this invite is missing or changed. Copy all of it again.");
    }
    return error;
}

QString Invite::text() const {
    std::vector<std::string> packed;
    std::ranges::transform(hosts, std::back_inserter(packed), packedHost);
    net::ByteWriter writer;
    layOut(writer, *this, packed);
    std::string body = regrouped(writer.take(), 8, 5);
    for (char& digit : body)
        digit = inviteDigits[static_cast<std::size_t>(digit)];
    return inviteMark + QString::fromStdString(framed(inviteVersion, body));
}

Result<void, QString> Invite::addAddress(const QString& address) {
    QUrl url;
    url.setAuthority(address.trimmed(), QUrl::StrictMode);
    const QString host = url.host(QUrl::EncodeUnicode);
    if (!url.isValid() || !url.userInfo().isEmpty() || url.port() == 0 || !isHostName(host))
        return tr("“%1” is not an address. One looks like %2 or %3.")
            .arg(address.trimmed().left(longestHostName), u"example.org"_s, u"192.0.2.7:47611"_s);
    hosts.removeAll(host);
    hosts.prepend(host);
    hosts = hosts.mid(0, mostHosts);
    port = static_cast<quint16>(url.port(port));
    return {};
}

} // namespace serpentine
