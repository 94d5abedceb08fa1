package org.bayesnodes.spark.ship;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/**
 * Any of core's values in a form that Spark can send and cache, with either of its serializers. It
 * becomes bytes only when it has to move.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Parcel<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private transient T value;

  public Parcel(T value) {
    this.value = value;
  }

  public T get() {
    return value;
  }

  private void writeObject(ObjectOutputStream stream) throws IOException {
    byte[] bytes = Wire.write(value);
    stream.writeInt(bytes.length);
    stream.write(bytes);
  }

  private void readObject(ObjectInputStream stream) throws IOException {
    value = Wire.read(stream.readNBytes(stream.readInt()));
  }
}
