#pragma once

#include <QObject>

namespace serpentine {

class Canvas;
struct Workbench;

/// Tells a screen reader what the eye takes in at a glance: the tool in hand, what a stroke or an
/// undo did, and what the checks make of it.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Workbench& bench, Canvas& canvas);

private:
    QString toolInHand() const;
    void sayChange();
    void sayVerdict();
    /// Says `text` unless it is what `last` holds, and keeps it there.
    void sayIfNew(QString& last, const QString& text);

    Workbench& bench_;
    Canvas& canvas_;
    QString tool_;
    QString verdict_;
};

} // namespace serpentine
