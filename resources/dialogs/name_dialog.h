#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace serpentine {

struct NameRequest {
    QString title;
    QString label;
    QString suggestion;
};

/// Asks for a name that is not blank, and that is short enough for a board's title. `done` is not
/// called if the user cancels.
void askForName(QWidget& parent, const NameRequest& request,
                const std::function<void(const QString& name)>& done);

} // namespace serpentine
