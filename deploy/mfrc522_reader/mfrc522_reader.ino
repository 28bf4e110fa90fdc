// An MFRC522 card reader for Table Companion's `lines` protocol.
// docs/builders/card-reader.md has the wiring.
// It needs the Arduino library named MFRC522, from https://github.com/miguelbalboa/rfid.

#include <MFRC522.h>
#include <SPI.h>

const byte SELECT_PIN = 10;
const byte RESET_PIN = 9;
const long BAUD = 9600;
const byte MOST_TAGS = 2;  // A second tag is reported too, so that the app can say so.
const unsigned int TAG_START_UP_MS = 10;
const unsigned int RETRY_MS = 1000;

MFRC522 reader(SELECT_PIN, RESET_PIN);

// With no chip to drive it, the data line reads as all zeros or all ones.
bool chipAnswers() {
  byte version = reader.PCD_ReadRegister(MFRC522::VersionReg);
  return version != 0x00 && version != 0xFF;
}

void printTag() {
  Serial.print("Card UID:");
  for (byte place = 0; place < reader.uid.size; place++) {
    byte value = reader.uid.uidByte[place];
    Serial.print(value < 0x10 ? " 0" : " ");
    Serial.print(value, HEX);
  }
  Serial.println();
}

void setup() {
  Serial.begin(BAUD);
  SPI.begin();
}

// A resting tag is printed on every round. The app counts it once, and takes silence to mean that
// it has been lifted.
void loop() {
  // The reset turns the field off for a moment, which wakes the tags that the last round halted.
  // It also brings back a chip that lost its power.
  reader.PCD_Init();
  if (!chipAnswers()) {
    Serial.println("The MFRC522 does not answer. Check its wires.");
    delay(RETRY_MS);
    return;
  }
  delay(TAG_START_UP_MS);
  for (byte found = 0; found < MOST_TAGS; found++) {
    if (!reader.PICC_IsNewCardPresent() || !reader.PICC_ReadCardSerial()) break;
    printTag();
    reader.PICC_HaltA();  // A halted tag keeps quiet, so that another can be heard.
  }
}
