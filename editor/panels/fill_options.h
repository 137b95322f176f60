#pragma once

#include "editor/document/advice.h"

#include <QWidget>

namespace serpentine {

/// The choices of Fill Puzzle, which it writes into a request.
class FillOptions : public QWidget {
    Q_OBJECT

public:
    FillOptions(HelpRequest& request, const gems::Design& design);

Q_SIGNALS:
    /// A choice has changed, or another puzzle of the same kind is wanted.
    void asked();
};

} // namespace serpentine
