package dev.camwall.protocol.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.CameraEvent.Kind;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotificationTest {
    private static final String INPUT = "tns1:Device/Trigger/DigitalInput";

    /** Each kind, and + for on, - for off or ! for a pulse. */
    private static String read(String topic, String data, TopicSet topics) {
        return Messages.read(Messages.of(topic, "Changed", "Source=one", data), topics).stream()
                .map(each -> each.event().kind().id()
                        + (!each.active() ? "-" : each.form() == Notification.Form.PULSE ? "!" : "+"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tns1:RuleEngine/CellMotionDetector/Motion//.                    | IsMotion=true      | motion+
            tns1:VideoSource/MotionAlarm                                    | State=false        | motion-
            tns1:VideoAnalytics/tnssamsung:MotionDetection                  | Motion=0           | motion-
            tns1:Device/Trigger/MotionDetector                              | State=1            | motion+
            tns1:RuleEngine/tnsajax:MotionDetector/Detection                | Detected=true      | motion+
            tnsaxis:CameraApplicationPlatform/VMD/Camera1ProfileANY         | active=1           | motion+
            tns1:Device/tnsaxis:Sensor/PIR                                  | state=1            | motion+
            tns1:VideoAnalytics/acme:MotionStop                             | ''                 | motion-
            tns1:VideoSource/MotionAlarm                                    | Status=NoMotion    | motion-
            tns1:VideoSource/MotionAlarm                                    | Status=Motion      | motion+
            tns1:RuleEngine/CellMotionDetector/Tamper                       | IsTamper=true      | tamper+
            tns1:VideoSource/tnsaxis:ImageTooDark/RecordingService          | State=true         | tamper+
            tns1:VideoSource/GlobalSceneChange/ImagingService               | State=true         | tamper+
            tns1:VideoAnalytics/tnssamsung:Tampering                        | Tampering=1        | tamper+
            tns1:VideoSource/tnssamsung:DefocusDetection                    | State=true         | tamper+
            tns1:VideoAnalytics/tnshik:MaskAlarm                            | State=true         | tamper+
            tns1:UserAlarm/acme:VIDEO_BLIND                                 | Action=Stop        | tamper-
            Device/Trigger/DigitalInput/                                    | LogicalState=active | input+
            tns1:Device/Trigger/tnshik:AlarmIn                              | State=true         | input+
            tns1:VideoSource/tns1:Device/Trigger/DigitalInput               | LogicalState=false | input-
            tns1:Device/tns1:Trigger/tnssamsung:DigitalInput                | Level=0            | input-
            tns1:Device/tnsaxis:IO/Port                                     | state=1            | input+
            tns1:Device/Trigger/DigitalInput                                | Port=1;Wire=OFF    | input-
            tns1:Device/Trigger/DigitalInput                                | Port=0;Wire=High   | input+
            tns1:Device/Trigger/DigitalInput                                | Enabled=true;Wire=0 | input-
            tns1:Device/Trigger/DigitalInput                                | State=perhaps      | ''
            tns1:VideoSource/SignalLoss                                     | State=true         | signal_loss+
            tns1:UserAlarm/VideoLost                                        | Status=normal      | signal_loss-
            tns1:VideoInput/acme:videoloss                                  | ''                 | signal_loss!
            tns1:UserAlarm/acme:Event                                       | Type=VideoLoss;Action=Start | signal_loss+
            tns1:RuleEngine/MyRuleDetector/PeopleDetect                     | State=true         | person+
            tns1:UserAlarm/IVA/HumanShapeDetect                             | State=true         | person+
            tns1:RuleEngine/MotionDetector/SmartMotionHuman                 | State=true         | person+
            tns1:RuleEngine/MyRuleDetector/VehicleDetect                    | State=true         | vehicle+
            tns1:RuleEngine/TPSmartEventDetector/TPSmartEvent               | IsVehicle=true     | vehicle+
            tns1:RuleEngine/CellMotionDetector/People                       | IsPeople=false;IsVehicle=true | person- vehicle+
            tns1:RuleEngine/ObjectDetection/Object                          | ClassTypes=Human Animal | person+ vehicle-
            tns1:RuleEngine/ObjectDetection/Object                          | ClassTypes=        | person- vehicle-
            tns1:RuleEngine/LineDetector/Crossed                            | ObjectId=0         | line!
            tns1:RuleEngine/LineCrossDetector/LineCross                     | IsLineCross=true   | line+
            tnsaxis:CameraApplicationPlatform/FenceGuard/Camera1Profile1    | active=1           | line+
            tns1:RuleEngine/FieldDetector/ObjectsInside                     | IsInside=false     | intrusion-
            tns1:RuleEngine/CellMotionDetector/Intrusion                    | IsIntrusion=true   | intrusion+
            tns1:IVA/EnteringField/Blind_corner_of_car_park                 | State=true         | intrusion+
            tns1:RuleEngine/MyRuleDetector/Visitor                          | State=true         | doorbell+
            tns1:Device/acme:DoorBell                                       | ''                 | doorbell!
            tns1:VideoSource/Alarm                                          | Name=CameraBellButton | doorbell!
            tns1:RuleEngine/CellMotionDetector/TpSmartEvent                 | IsPet=true         | ''
            tns1:Device/Trigger/Relay                                       | LogicalState=active | ''
            tns1:Device/tnsaxis:IO/OutputPort                               | state=1            | ''
            tns1:RuleEngine/PeopleCounting/Line                             | People=1           | ''
            tns1:RuleEngine/LineDetector/Counter                            | Count=1            | ''
            tns1:AudioSource/SignalLoss                                     | State=true         | ''
            tns1:Configuration/DigitalInput                                 | ''                 | ''
            tns1:Monitoring/ProcessorUsage                                  | Value=1            | ''
            tns1:Device/NetworkInterface/OnLine                             | State=true         | ''
            tns1:VideoSource/VideoInput                                     | State=true         | ''
            tns1:RecordingConfig/JobState                                   | State=Active       | ''
            """)
    void read_withNoDescription_goesByWordsAndValues(String topic, String data, String expected) {
        assertThat(read(topic, data, TopicSet.NONE)).isEqualTo(expected);
    }

    @Test
    void read_ofADescribedTopic_takesItsBooleanForTheState() {
        TopicSet topics = Messages.topicSet(Messages.described(INPUT, true, "Gain=xs:int;Wire=xs:boolean"));

        assertThat(read(INPUT, "Gain=0;Wire=1", TopicSet.NONE)).isEqualTo("input-");
        assertThat(read(INPUT, "Gain=0;Wire=1", topics)).isEqualTo("input+");
        assertThat(read(INPUT, "Gain=1;Wire=0", topics)).isEqualTo("input-");
    }

    @Test
    void read_ofADescribedPulse_takesNoNumberForAState() {
        TopicSet topics = Messages.topicSet(Messages.described(INPUT, false, "Loop=xs:int"));

        assertThat(read(INPUT, "Loop=0", topics)).isEqualTo("input!");
    }

    @Test
    void read_ofADescribedPropertyInUnknownWords_isAPulseAndNotDropped() {
        TopicSet topics = Messages.topicSet(Messages.described(INPUT, true, "Wire=xs:string"));

        assertThat(read(INPUT, "Wire=slack", topics)).isEqualTo("input!");
    }

    @Test
    void read_ofARuleNamedAfterAClass_isOfThatClassToo() {
        String message = Messages.of("tns1:RuleEngine/FieldDetector/ObjectsInside", "", "Rule=Human", "IsInside=true");

        assertThat(Messages.read(message, TopicSet.NONE))
                .filteredOn(Notification::active)
                .extracting(each -> each.event().kind())
                .containsExactly(Kind.PERSON, Kind.INTRUSION);
    }

    @Test
    void read_ofARecordersInput_namesItByItsOwnItem() {
        String message = Messages.of(INPUT, "Changed", "Source=one;AlarmInToken=in_4", "State=true");

        assertThat(Messages.read(message, TopicSet.NONE).get(0).event().input()).isEqualTo("in_4");
    }

    @Test
    void offered_ofATopicSet_saysWhatEachTopicCanBe() {
        TopicSet topics = Messages.topicSet(
                Messages.described("tns1:Device/Trigger/tnshik:AlarmIn", true, "State=xs:boolean"),
                Messages.described("tns1:RuleEngine/LineDetector/Crossed", false, "ObjectId=xs:integer"),
                Messages.described("tns1:RuleEngine/ObjectDetection/Object", true, "ClassTypes=tt:StringList"),
                Messages.described("tns1:RuleEngine/TPSmartEvent", true, "IsPet=xs:boolean;IsVehicle=xs:boolean"),
                "<tns1:Monitoring><ProcessorUsage w:topic='true'/></tns1:Monitoring>");

        assertThat(topics.offered())
                .containsExactly(
                        new OfferedTopic("Device/Trigger/AlarmIn", List.of(Kind.INPUT), List.of("State")),
                        new OfferedTopic("RuleEngine/LineDetector/Crossed", List.of(Kind.LINE), List.of()),
                        new OfferedTopic(
                                "RuleEngine/ObjectDetection/Object",
                                List.of(Kind.PERSON, Kind.VEHICLE),
                                List.of("ClassTypes")),
                        new OfferedTopic("RuleEngine/TPSmartEvent", List.of(Kind.VEHICLE), List.of("IsVehicle")),
                        new OfferedTopic("Monitoring/ProcessorUsage", List.of(), List.of()));
    }
}
