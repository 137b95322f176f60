#pragma once

#include <QObject>

namespace serpentine {

/// Makes Qt's own controls answer the keys as the game's buttons do: Enter presses a button, and
/// the arrows lead on from a slider or a row of tabs. Once they are used, the focus shows, also in
/// the dialogs that open. The editor's desk keeps the desktop's habits.
class KeyNavigation : public QObject {
public:
    KeyNavigation();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace serpentine
