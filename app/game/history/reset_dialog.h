#pragma once

#include "app/data/deletions.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QLabel;

namespace serpentine {

class Roster;

/// Asks whose games to delete, and whether their progress too. It says what goes and what stays.
class ResetDialog : public QDialog {
    Q_OBJECT

public:
    using Counter = std::function<qint64(const GameFilter&)>;

    ResetDialog(const Roster& roster, const std::optional<QString>& player, Counter count,
                QWidget* parent);

    GameFilter filter() const;
    bool takesProgress() const;
    deletions::Finality finality() const;

private:
    void review();

    const Roster& roster_;
    Counter count_;
    QComboBox* who_;
    QCheckBox* progress_;
    QCheckBox* forGood_;
    QLabel* goes_;
    QLabel* stays_;
    QLabel* undo_;
    QPushButton* reset_ = nullptr;
};

} // namespace serpentine
