#pragma once

#include "app/players/household.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace serpentine {

class ScoreKeeper;

/// Asks what one change to the players needs, and stays until that change is made.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Add, Rename, Merge, Remove, Undo };

    PlayerDialog(Task task, Roster& roster, ScoreKeeper& scores, QWidget* parent);

    void accept() override;
    void reject() override;

Q_SIGNALS:
    void reported(const QString& news);

private:
    using Change = std::function<StoreResult<>(Household&)>;

    QComboBox* addPlayerBox(const QString& label, const char* name, const QString& chosen);
    void addNameField(const QString& text);
    /// Says what would happen, and lets the player go ahead if anything would.
    void review();
    void run(const Change& change, const QString& news);

    Task task_;
    Roster& roster_;
    ScoreKeeper& scores_;
    QFormLayout* form_;
    QComboBox* who_ = nullptr;
    QComboBox* into_ = nullptr;
    QLineEdit* name_ = nullptr;
    QLabel* note_;
    QProgressBar* progress_;
    QDialogButtonBox* buttons_;
    QPushButton* go_ = nullptr;
};

} // namespace serpentine
