#pragma once

#include <QByteArrayView>
#include <QString>

namespace serpentine {

/// The keyword of the text chunk in which a PNG picture carries a code.
inline constexpr QLatin1StringView pictureCodeKey{"Serpentine"};

/// Empty if it is no PNG picture, or has no such chunk. The pixels are not looked at.
QString codeInPicture(QByteArrayView png);

} // namespace serpentine
