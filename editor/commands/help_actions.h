#pragma once

#include "editor/document/advice.h"

#include <QObject>

class QAction;

namespace serpentine {

struct Workbench;

/// Fill, Repair and Balance, each enabled for the boards that it suits.
class HelpActions : public QObject {
    Q_OBJECT

public:
    HelpActions(QWidget& page, Workbench& bench, std::uint64_t seed);

    QList<QAction*> actions() const { return actions_; }

private:
    void add(Help help, const QString& text, Qt::Key key, const QString& purpose);

    QWidget& page_;
    Workbench& bench_;
    HelpRequest request_;
    QList<QAction*> actions_;
};

} // namespace serpentine
