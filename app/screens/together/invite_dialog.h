#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace serpentine {

class Party;

/// Copies the invite, and takes the address at which friends far away can reach the host.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens at once, and closes with the party.
    InviteDialog(Party& party, QWidget& parent);

private:
    void copy();

    Party& party_;
    QLineEdit* address_;
    QLabel* note_;
};

} // namespace serpentine
