/**
 * Layout XML as objects: its schema, and the JAXB binding. Values stay as they were written, and
 * nothing here knows of fonts, pages or PDF.
 */
@NullMarked
@XmlSchema(namespace = LayoutBinder.NAMESPACE, elementFormDefault = XmlNsForm.QUALIFIED)
@XmlAccessorType(XmlAccessType.NONE)
package dev.pdfprinter.render.model;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlNsForm;
import jakarta.xml.bind.annotation.XmlSchema;
import org.jspecify.annotations.NullMarked;
