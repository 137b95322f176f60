#pragma once

#include "app/settings/settings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace serpentine {

/// A button for each direction of each player: press it, then press the new key.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Settings& settings, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString directionName(Direction direction);
    static QString nameOf(Steering steering);

    QPushButton* makeButton(Steering steering);
    void bind(Steering steering, Key key);
    void refresh();

    Settings& settings_;
    QLabel* message_;
    QHash<QPushButton*, Steering> buttons_;
};

} // namespace serpentine
