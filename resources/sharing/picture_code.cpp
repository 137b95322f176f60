#include "resources/sharing/picture_code.h"

#include "core/base/limits.h"

#include <QtEndian>

#include <zlib.h>

namespace serpentine {
namespace {

/// `qUncompress` has no limit on what it unpacks.
QString unpackedText(QByteArrayView packed) {
    QByteArray text(limits::boardFileBytes, Qt::Uninitialized);
    auto size = static_cast<uLongf>(text.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()),
                                  static_cast<uLong>(packed.size()));
    return status == Z_OK ? QString::fromLatin1(text.data(), static_cast<qsizetype>(size))
                          : QString();
}

} // namespace

// Qt reads these chunks only in its Gui module, which the command line does without.
QString codeInPicture(QByteArrayView png) {
    constexpr QByteArrayView signature("\x89PNG\r\n\x1a\n");
    constexpr qsizetype field = 4; // A chunk has its length and its type, its data and a CRC.
    const QByteArray key = QByteArray(pictureCodeKey.data(), pictureCodeKey.size()) + '\0';
    if (!png.startsWith(signature))
        return {};
    for (QByteArrayView rest = png.sliced(signature.size()); rest.size() >= 3 * field;) {
        const qint64 length = qFromBigEndian<quint32>(rest.data());
        if (length > rest.size() - 3 * field)
            break;
        const QByteArrayView data = rest.sliced(2 * field, length);
        if (data.size() > key.size() && data.startsWith(key)) {
            if (rest.sliced(field).startsWith("tEXt"))
                return QString::fromLatin1(data.sliced(key.size()));
            if (rest.sliced(field).startsWith("zTXt")) // One byte names the method.
                return unpackedText(data.sliced(key.size() + 1));
        }
        rest = rest.sliced(3 * field + length);
    }
    return {};
}

} // namespace serpentine
