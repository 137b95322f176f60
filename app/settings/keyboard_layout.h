#pragma once

#include <QObject>

#include <memory>

class QKeyEvent;

namespace serpentine {

class Settings;

/// Keeps the names of the keys in step with the user's layout, and makes shortcuts work in a
/// layout without Latin letters: there, a key counts as the one in its place on a US keyboard.
class KeyboardLayout : public QObject {
public:
    explicit KeyboardLayout(Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void learnFrom(const QKeyEvent& press);
    bool needsLatinTwin(QObject& receiver, const QKeyEvent& press) const;

    Settings& settings_;
    std::unique_ptr<QObject> desktop_;
    bool sendingTwin_ = false;
};

} // namespace serpentine
