#pragma once

#include <QString>

#include <optional>
#include <string>

namespace serpentine {

/// Where a shipped board stands in its folder.
struct ShippedPlace {
    int index = 0;
    QString title;          ///< Not translated.
    bool isEarlier = false; ///< The board has been changed since it had this fingerprint.
};

/// Finds a shipped board by the fingerprint of any of its versions, and an arena at any speed. The
/// first call for a folder reads its boards. Any thread may call it.
std::optional<ShippedPlace> shippedPlaceOf(const QString& folder, const std::string& fingerprint);

} // namespace serpentine
